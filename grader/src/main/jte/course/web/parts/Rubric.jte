@import judge.course.Review
@import judge.engine.model.Notation
@param Review review
@param String api
!{var rubric = review.assignment().rubric(); String items = "/api/assignments/" + review.assignment().id() + "/rubric";}
<section class="card">
  <h2>Rubric</h2>
  <div id="rubric" data-region>
    @for(int i = 0; i < rubric.size(); i++)
      !{var item = rubric.get(i);}
      <label class="item"><input id="item-${item.id()}" type="checkbox" data-save="${api}/items/${item.id()}" data-key="${i < 9 ? String.valueOf(i + 1) : null}" checked="${review.student().items(rubric).contains(item)}" disabled="${review.student().group().items().contains(item.id())}">
        @if(i < 9)<kbd>${i + 1}</kbd>@endif<span>${item.title()} <small>${item.problem()}</small></span><b>${item.signedPoints()}</b></label>
    @endfor
  </div>
  <details id="edit-rubric" open="${rubric.isEmpty()}"><summary>Add or change items</summary>
    @if(!rubric.isEmpty())<small>A change reaches everyone who has the item.</small>@endif
    <div id="items" data-region>
      @for(var item : rubric)
        <form id="change-${item.id()}" class="row item-form" data-region data-save="${items}/${item.id()}">
          <input type="hidden" name="seen" value="${item.words()}">
          <input class="grow" name="title" value="${item.title()}" required maxlength="200" aria-label="Title">
          <input name="points" value="${item.signedPoints()}" required aria-label="Points">
          <button aria-label="Save this item" title="Save">✓</button>
          <button type="button" class="quiet" data-save="${items}/${item.id()}/remove" data-confirm="Delete this item? ${Notation.count(review.uses(item), "student")} would lose it." aria-label="Delete this item">×</button>
        </form>
      @endfor
    </div>
    <form id="new-item" class="row item-form" data-save="${items}">
      <input class="grow" name="title" required maxlength="200" placeholder="Unclear names" aria-label="A new item's title" autocomplete="off">
      <input name="points" required placeholder="-5" aria-label="Its points" autocomplete="off">
      <select class="grow" name="problem" aria-label="What it counts on"><option value="">On the total</option>
        @for(var problem : review.assignment().settings().problems())<option value="${problem.slug()}">On ${problem.slug()}</option>@endfor</select>
      <button>Add</button>
    </form>
  </details>
</section>
