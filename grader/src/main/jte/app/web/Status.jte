@import judge.platform.web.PageFrame
@param PageFrame frame
@param String code
@template.platform.web.Layout(frame = frame, title = "Status", content = @`
  <h1>Status</h1>
  @if(!code.isEmpty())<p>Others can join for practice with the code <b>${code}</b>.</p>@endif
  <div data-live="/status/parts/load"></div>
`)
