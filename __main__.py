from .plugin.engine.command import main

main()
