"""Python runs this at start-up, as ``sitecustomize``, from a folder that tools/apt-isolate has made.

It puts that folder's links to chosen Debian packages in place of all that apt and pip have installed on the machine.
"""

import os
import site
import sys

if "/usr/lib/python3/dist-packages" in sys.path:
    sys.path[:] = [path for path in sys.path if not path.endswith("dist-packages") and path != site.USER_SITE]
    sys.path.append(os.path.join(os.path.dirname(__file__), "packages"))
