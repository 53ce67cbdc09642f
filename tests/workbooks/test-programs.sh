#!/usr/bin/env bash
# Debian's own Python, since that is the one that has Debian's openpyxl.
python=/usr/bin/python3
if ! "$python" -c 'import openpyxl' 2>/dev/null; then
    echo "1..0 # SKIP openpyxl is not installed"
    exit
fi
exec "$python" -B "$SOURCE/tests/workbooks/check_updates.py"
