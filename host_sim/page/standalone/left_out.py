"""What the standalone page has no use for, to keep it small. Each is how a path starts."""

_OUR_SUFFIXES = (".html", ".css", ".js", ".json", ".po")  # which the page has in other forms
_OURS = ("lab/", "terminal/flags.", "page/served/", "drawing/lettering/by_computer.")
_OF_REPORTLAB = (
    *("fonts/", "graphics/", "lib/codecharts.", "lib/corp.", "lib/fontfinder.", "lib/pdfencrypt."),
    *("lib/randomtext.", "lib/rparsexml.", "lib/testutils.", "pdfbase/_cidfontdata."),
    *("pdfbase/acroform.", "pdfbase/cidfonts.", "pdfbase/pdfform.", "platypus/figures."),
    *("platypus/para.", "platypus/tableofcontents."),
)
_OF_PYTHON = (
    # Its console, and its tools for programmers
    *("_pyrepl/", "bdb.", "cProfile.", "doctest.", "modulefinder.", "optparse.", "pdb."),
    *("pickletools.", "profile.", "pstats.", "pydoc.", "timeit.", "trace.", "unittest/"),
    *("argparse.", "cmd.", "compileall.", "ctypes/", "pyclbr.", "symtable.", "tabnanny."),
    # What needs a network, or more than one process
    *("ftplib.", "imaplib.", "mailbox.", "poplib.", "smtplib.", "socketserver.", "wsgiref/"),
    *("xmlrpc/", "http/cookie", "http/server.", "logging/config.", "logging/handlers."),
    *("multiprocessing/", "concurrent/futures/process.", "concurrent/interpreters/"),
    # Formats that we never read
    *("configparser.", "email/_header_value_parser.", "email/headerregistry.", "email/mime/"),
    *("plistlib.", "sqlite3/", "tarfile.", "tomllib/", "wave.", "zoneinfo/"),
    *("xml/dom/",),
    *("encodings/cp0", "encodings/cp10", "encodings/cp11", "encodings/cp7", "encodings/cp8"),
    *("encodings/iso", "encodings/koi", "encodings/mac_"),
    # Copies of what is built in
    *("_collections_abc.", "_pydatetime.", "_pyio.", "codecs.", "importlib/_bootstrap", "ntpath."),
    *("os.", "posixpath.", "site.", "zipimport."),
)

_STARTS = (
    *(f"host_sim/{name}" for name in _OURS),
    *(f"reportlab/{name}" for name in _OF_REPORTLAB),
    *_OF_PYTHON,
    "markupsafe/_speedups",
)


def is_left_out(path: str) -> bool:
    ours = path.startswith("host_sim/")
    return path.startswith(_STARTS) or (ours and path.endswith(_OUR_SUFFIXES))
