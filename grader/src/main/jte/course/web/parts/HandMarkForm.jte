@import judge.course.Review
@import judge.course.web.NameMask
@import judge.engine.model.Notation
@param Review review
@param String problem
@param String api
!{var entry = review.student().hand().on(problem); var settings = review.assignment().settings(); var mask = NameMask.of(review.assignment(), review.student()); String id = problem.isEmpty() ? "whole" : "on-" + problem;}
<form id="${id}" class="entry" data-region data-save="${api}" data-autosave>
  <input type="hidden" name="problem" value="${problem}"><input type="hidden" name="version" value="${entry.version()}" data-number>
  <label>Add or take <input id="${id}-adjust" name="adjust" value="${entry.adjust() == 0 ? "" : Notation.score(entry.adjust())}" placeholder="-5" autocomplete="off"></label>
  <label>Or set, of ${Notation.score(problem.isEmpty() ? settings.maxScore() : settings.worth(problem))} <input id="${id}-score" name="score" value="${entry.score() == null ? "" : Notation.score(entry.score())}" autocomplete="off"></label>
  <label class="whole">Comment for the student <textarea id="${id}-comment" name="comment" rows="1" maxlength="2000">${mask.text(entry.comment())}</textarea></label>
  @if(problem.isEmpty())
    <label>Days late <input id="${id}-days" name="daysLate" value="${entry.daysLate() == null ? "" : entry.daysLate().toString()}" placeholder="${review.student().mark().breakdown().daysLate()}" autocomplete="off"></label>
  @elseif(review.student().handIns().stream().anyMatch(handIn -> handIn.origin() != null))
    <label>File to mark <input id="${id}-file" name="file" value="${mask.text(entry.file())}" list="paths" autocomplete="off"></label>
  @endif
  <label>Why, for staff <input id="${id}-why" name="why" maxlength="2000" autocomplete="off"></label>
  <p class="whole row"><button id="${id}-save">Save</button><small>@if(entry.version() > 0)Saved by <bdi>${entry.authorName()}</bdi>@endif</small></p>
</form>
