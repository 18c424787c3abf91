"""Results for people to read: in the log, the dock, a web page and spreadsheets."""
