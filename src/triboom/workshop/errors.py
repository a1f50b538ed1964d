class LevelFileError(ValueError):
    """The message names the file, then the line or key where there is one, then the cause."""

    exit_status = 1


class UnreadableFileError(LevelFileError):
    """The file is missing, too large, or not TOML at all."""

    exit_status = 2
