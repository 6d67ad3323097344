from elsewhen.cli.main import main

main()
