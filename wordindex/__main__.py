"""`python -m wordindex` is the `wordindex` command."""

if __name__ == "__main__":
    try:
        from wordindex.cli import main

        raise SystemExit(main())
    except KeyboardInterrupt:
        raise SystemExit(130) from None
