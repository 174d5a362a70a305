from concurrent.futures import ThreadPoolExecutor

from threadpoolctl import ThreadpoolController

import holsum
from holsum._helpers.threads import one_thread


def test_blas_has_one_thread_in_a_search_and_gets_the_others_back(english):
    text = english.read_text("utf-8")
    summary = holsum.summarize(text, "en")
    blas = ThreadpoolController().select(user_api="blas")
    before = blas.info()
    with one_thread():
        assert min((info["num_threads"] for info in blas.info()), default=1) == 1
    with ThreadPoolExecutor(3) as pool:
        assert set(map(str, pool.map(holsum.summarize, [text] * 3))) == {summary.text}
    assert blas.info() == before
