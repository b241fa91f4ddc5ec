@import judge.platform.web.PageFrame
@param PageFrame frame
@param SubmissionPage shown
@template.platform.web.Layout(frame = frame, title = shown.heading(), head = @`@template.practice.web.SubmissionHead()`, content = @`
  @template.practice.web.SubmissionBody(shown = shown)
`)
