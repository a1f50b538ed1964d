class SiteError(Exception):
    """The site cannot be made, served or written as asked. The message says why."""

    exit_status = 2
