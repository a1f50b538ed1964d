"""`python -m builder` builds the site; `python -m builder STEP` runs one step."""

import sys

from .build import build
from .steps import ASSETS, BUNDLE

if len(sys.argv) > 1:
    {step.module: step for step in (*ASSETS, BUNDLE)}[sys.argv[1]].run()
else:
    build()
