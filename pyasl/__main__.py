"""python -m pyasl"""

import sys

from pyasl._cli import main

sys.exit(main())
