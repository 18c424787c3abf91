"""People by building where no count gives a rate. docs/method.md describes the model, and docs/accuracy.md its fit."""
