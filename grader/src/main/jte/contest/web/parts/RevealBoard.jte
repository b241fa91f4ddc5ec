@import judge.contest.UnsettledVerdicts
@import judge.contest.rules.RevealView
@import judge.engine.model.Notation
@param RevealView view
@param boolean isOver
@param UnsettledVerdicts unsettled
!{var last = view.last().orElse(null); var winners = view.winners();}
<div id="view" hidden data-step="${view.step()}" data-steps="${view.steps()}" data-final="${view.isFinal()}" data-over="${isOver}" data-doubts="${unsettled.warning()}"
     data-team="${last == null ? null : last.line().team().id()}" data-column="${last == null ? 0 : last.column()}">
  @if(last != null)
    <span class="result"><bdi>${last.line().team().name()}</bdi>, problem ${view.standings().columns().get(last.column()).label()}:
      ${last.cell().solved() ? "solved" : last.cell().pending() > 0 ? "undecided" : !last.cell().points().isNone() ? last.cell().points() + " points" : "not solved"}.</span>
    <span class="move">${last.line().rank() < last.oldRank() ? "Up from rank " + last.oldRank() + " to " : "Stays at rank "}${last.line().rank()}.</span>
  @endif
  @if(view.isFinal())
    <span class="winners">@if(winners.isEmpty())Nobody has scored.@else${unsettled.any() ? "Leading, provisionally" : winners.size() > 1 ? "The winners" : "The winner"}: <bdi>${Notation.listed(winners, "and")}</bdi>@endif</span>
  @endif
</div>
@template.contest.web.parts.Board(standings = view.standings(), next = view.next())
