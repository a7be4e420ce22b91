"""Prints one line for each link given: the oracle's states from step 0, as a JSON array.

The tests ask for hundreds of runs, and this way Python starts once.
"""

import json
import sys

from oracle import Search

for link in sys.argv[1:]:
    print(json.dumps(list(Search.from_link(link).states())))
