@import java.util.List
@param judge.usecase.ProblemList list
!{var filter = list.filter();}
<label class="grow">Search <input type="search" name="search" value="${filter.search()}" placeholder="a name or a number" autocomplete="off"></label>
@template.web.parts.choice(label = "Difficulty", name = "difficulty", options = judge.problem.Problem.Listing.DIFFICULTIES, chosen = filter.difficulties())
@template.web.parts.choice(label = "Tag", name = "tag", options = list.tags(), chosen = filter.tags())
@template.web.parts.choice(label = "Collection", name = "collection", options = list.collections(), chosen = List.of(filter.collection()))
@template.web.parts.choice(label = "Status", name = "status", options = judge.usecase.ProblemFilter.STATUSES, chosen = List.of(filter.status()))
