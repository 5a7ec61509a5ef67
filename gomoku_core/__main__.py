from gomoku_core.cli import main

raise SystemExit(main())
