@import judge.course.OwnGames
@param OwnGames.Preparation games
<div id="games" data-settled="${games.ready() == games.total() ? "yes" : null}">
  @if(games.fault() != null)
    <p class="notice bad said">A game could not be drawn, and is tried again each minute. ${games.fault()}</p>
  @elseif(games.ready() < games.total())
    <p>Drawn ${games.ready()} of ${games.total()} games. A student who comes before theirs waits a second or two.</p>
    <progress value="${games.ready()}" max="${games.total()}" aria-label="Games drawn"></progress>
  @elseif(games.total() > 0)
    <p class="muted">Each student has a game of their own, and all ${games.total()} are ready.</p>
  @endif
</div>
