"""Everything that runs in the browser, on MicroPython, and under CPython alike.

It imports nothing outside itself. docs/architecture.md lists what MicroPython lacks.
"""
