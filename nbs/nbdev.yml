project:
  output-dir: _docs

website:
  title: "minimal-repair"
  site-url: "/"
  description: "Which rows of an incomplete training table to repair, in what order, and when to stop, with a proof"
  repo-branch: main
  repo-url: ""
