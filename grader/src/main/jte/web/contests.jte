@import judge.contest.Times
@param judge.web.Frame frame
@param java.util.List<judge.contest.Contest> contests
@template.web.layout(frame = frame, title = "Contests", content = @`
  <section class="lead"><h1>Contests</h1><a class="button" href="/join">Join with a code</a></section>
  @if(!frame.visitor().mayPractise())<p class="notice">Practice is closed while a contest is on.</p>@endif
  @if(contests.isEmpty())
    <p class="card empty">You are in no contest.</p>
  @else
    <ol class="card list">
      @for(var contest : contests)
        <li><a href="/contests/${contest.id()}${frame.visitor().isHost() && !contest.isSolo() ? "/host" : ""}">
          <b>${contest.name()}</b>
          <span class="muted wide-only">${contest.terms().scoring().title()}, ${Times.clock(contest.terms().durationMillis())}</span>
          <span>${contest.status(frame.now())}</span>
        </a></li>
      @endfor
    </ol>
  @endif
  @if(frame.visitor().isOwner())
    <section class="card">
      <h2>Make one</h2>
      <p>To sit a timed contest alone, run this in a terminal, and reload this page:</p>
      <pre>judge contest new --solo --random easy,medium,hard --duration 90m</pre>
      <p>For a room, leave out <code>--solo</code>, and start the server with <code>judge serve --lan</code>.
        To run it from here, open the link that <code>judge host</code> prints.</p>
    </section>
  @endif
`)
