"""The catalogue of every word that players read or hear. A game loads only its own part."""
