@import java.util.List
@import judge.platform.web.PageFrame
@import judge.practice.history.ListedAttempt
@param PageFrame frame
@param List<ListedAttempt> attempts
@template.platform.web.Layout(frame = frame, title = "History", content = @`
  <h1>History</h1>
  <p class="muted">Your practice${frame.visitor().isOwner() ? ", from here and from the command line" : ""}. What you sent in a contest is under <a href="/contests">Contests</a>.</p>
  <div class="card flush">@template.practice.web.HistoryTable(attempts = attempts, named = true)</div>
@if(!attempts.isEmpty() && attempts.get(attempts.size() - 1).entry().number() > 1)<a id="older" class="button" href="/history?before=${attempts.get(attempts.size() - 1).entry().number()}">Older</a>@endif
`)
