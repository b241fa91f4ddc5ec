@import judge.contest.rules.Contest
@import judge.contest.rules.Contest.Phase
@param Contest contest
@param long now
@if(contest.phase(now) == Phase.RUNNING)
  <span class="clock" role="timer" aria-label="Time left" data-until="${contest.startsAt() + contest.format().durationMillis()}"></span>
@elseif(contest.phase(now) == Phase.WAITING && contest.startsAt() != null)
  <span class="clock" role="timer" aria-label="Time to the start" data-until="${contest.startsAt()}"></span>
@endif
