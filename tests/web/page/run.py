"""run.py PART[:CASE]...: runs the functions test_* of each test_PART.py, each on a page with no past."""
import importlib
import sys
import time
import traceback

from browser import browse, expect_equal
from page import Page


def cases_of(argument):
    part, _, start = argument.partition(":")
    cases = [case for name, case in vars(importlib.import_module(f"test_{part}")).items()
             if name.startswith(f"test_{start}")]
    assert cases, f"no case is called {argument}"
    return cases


def passes(case, page):
    page.forget()
    started = time.monotonic()
    try:
        case(page)
        expect_equal(page.driver.get_log("browser"), [])
    except Exception:
        traceback.print_exc(file=sys.stdout)
        page.screenshot().save(f"{case.__name__}.png")
        print("FAIL", case.__name__, page.texts(".notice"), page.driver.get_log("browser"), flush=True)
        return False
    print(f"ok {case.__name__} ({time.monotonic() - started:.1f} s)", flush=True)
    return True


with browse() as browser:
    one_page = Page(browser.driver)
    results = [passes(case, one_page) for argument in sys.argv[1:] for case in cases_of(argument)]
sys.exit(not all(results))
