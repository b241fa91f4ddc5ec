@import judge.contest.Contest.Phase
@param judge.web.Frame frame
@param boolean all
@for(var contest : frame.awaited())
  !{boolean takesPart = contest.isSolo() || !frame.visitor().isHost();}
  @if(takesPart && contest.phase(frame.now()) == Phase.RUNNING)
    <p class="notice warning"><b><bdi>${contest.name()}</bdi> has started.</b> <a href="${frame.urlOf(contest)}">Go to the contest</a></p>
  @elseif(all || (takesPart && contest.startsAt() != null))
    <p class="notice"><a href="${frame.urlOf(contest)}">${contest.name()}</a>: ${contest.status(frame.now())}</p>
  @endif
@endfor
