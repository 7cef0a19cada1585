from cardhall.cli import main

raise SystemExit(main())
