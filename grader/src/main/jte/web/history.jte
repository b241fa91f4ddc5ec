@param judge.web.Frame frame
@param java.util.List<judge.practice.History.Entry> attempts
@template.web.layout(frame = frame, title = "History", content = @`
  <h1>History</h1>
  <p class="muted">Your practice${frame.visitor().isOwner() ? ", from here and from the command line" : ""}. What you sent in a contest is under <a href="/contests">Contests</a>.</p>
  <div class="card flush">@template.web.parts.attempts(attempts = attempts, named = true)</div>
@if(!attempts.isEmpty() && attempts.get(attempts.size() - 1).number() > 1)<a id="older" class="button" href="/history?before=${attempts.get(attempts.size() - 1).number()}">Older</a>@endif
`)
