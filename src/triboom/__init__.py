"""Three mobile-first Three.js games whose rules run as Python in the browser."""
