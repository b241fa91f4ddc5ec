@import judge.contest.Contest.Phase
@param judge.contest.Contest contest
@param long now
@param String news
@param String link
@if(!news.isEmpty())<a class="news" role="status" href="${link}">${news}</a>@endif
<span class="phase ${contest.isFrozen(now) ? "frozen" : ""}">${contest.status(now)}</span>
@if(contest.phase(now) == Phase.RUNNING)
  <span class="clock" role="timer" aria-label="Time left" data-until="${contest.startsAt() + contest.terms().durationMillis()}"></span>
@elseif(contest.phase(now) == Phase.WAITING && contest.startsAt() != null)
  <span class="clock" role="timer" aria-label="Time to the start" data-until="${contest.startsAt()}"></span>
@endif
