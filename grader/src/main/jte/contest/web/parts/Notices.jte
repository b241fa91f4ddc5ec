@import java.util.List
@import judge.contest.rules.Contest
@import judge.contest.rules.Contest.Phase
@import judge.contest.web.ContestAccess
@import judge.platform.web.Visitor
@param Visitor visitor
@param List<Contest> awaited
@param long now
@param boolean all
@for(var contest : awaited)
  !{boolean takesPart = contest.isSolo() || !visitor.isHost();}
  @if(takesPart && contest.phase(now) == Phase.RUNNING)
    <p class="notice warning"><b><bdi>${contest.name()}</bdi> has started.</b> <a href="${ContestAccess.urlOf(visitor, contest)}">Go to the contest</a></p>
  @elseif(all || (takesPart && contest.startsAt() != null))
    <p class="notice"><a href="${ContestAccess.urlOf(visitor, contest)}">${contest.name()}</a>: ${contest.status(now)}</p>
  @endif
@endfor
