"""What a disk does to a program. File modes would not stop the root user, so calls are faked."""

import errno
import io
import os


def forbid(patch, top, times=None):
    """Refuse all access to `top` and what is in it; with `times`, only that many opens."""
    left = [times]

    def guarded(real):
        def call(path, *others, **options):
            if str(path).startswith(str(top)) and left[0] != 0:
                left[0] = left[0] and left[0] - 1
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return real(path, *others, **options)

        return call

    patch.setattr(io, "open", guarded(io.open))
    patch.setattr("rummy.storage.folder.sleep", lambda _: None)
    for name in () if times else ("stat", "lstat", "open", "mkdir", "scandir", "replace"):
        patch.setattr(os, name, guarded(getattr(os, name)))


def fill_the_disk(patch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", full)
