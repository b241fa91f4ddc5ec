@import java.util.List
@import judge.engine.problem.Problem
@import judge.library.ProblemFilter
@import judge.library.ProblemList
@import judge.library.study.StudyList
@param ProblemList list
!{var filter = list.filter();}
<label class="grow">Search <input type="search" name="search" value="${filter.search()}" placeholder="a name or a number" autocomplete="off"></label>
@template.library.web.Choice(label = "Difficulty", name = "difficulty", options = Problem.Listing.DIFFICULTIES, chosen = filter.difficulties())
@template.library.web.Choice(label = "Tag", name = "tag", options = list.tags(), chosen = filter.tags())
@template.library.web.Choice(label = "Collection", name = "collection", options = list.collections(), chosen = List.of(filter.collection()))
@template.library.web.Choice(label = "List", name = "list", options = StudyList.names(), chosen = List.of(filter.list()))
@template.library.web.Choice(label = "Status", name = "status", options = ProblemFilter.STATUSES, chosen = List.of(filter.status()))
