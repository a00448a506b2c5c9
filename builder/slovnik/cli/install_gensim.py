from functools import partial


def install_gensim() -> None:
    """Install gensim, for Word2Vec, into this environment.

    Where gensim has no wheel, as on Python 3.14 and later, this needs a C++ compiler.
    """
    from slovnik.runtime.gensim_installer import ensure_gensim

    ensure_gensim(partial(print, flush=True))
