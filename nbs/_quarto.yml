project:
  type: website

format:
  html:
    theme: cosmo
    toc: true
    code-overflow: wrap
    html-math-method: mathml

website:
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - repair.ipynb
      - reference.qmd
      - section: Tutorials
        contents: tutorials/*
      - section: Theory
        contents: theory/*
      - section: Experiments
        contents: experiments/*
      - section: Library
        contents: library/**
      - section: Checks
        contents: checks/*

metadata-files: [nbdev.yml]
