package judge.web;

import static judge.web.Route.Access.HOST;
import static judge.web.Route.Access.STAFF;

import java.util.List;
import judge.usecase.course.Course;
import judge.usecase.course.ExportMarks;
import judge.usecase.course.Marks;
import judge.usecase.course.RunAssignment;
import judge.usecase.course.Term;

/** A class's marks as a whole: the list, the overview, the downloads and the term. */
final class MarksRoutes {
    private final Site site;
    private final Course course;

    MarksRoutes(Site site, Course course) {
        this.site = site;
        this.course = course;
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/assignments/{assignment}/marks",
                        STAFF,
                        call -> call.page("course/marks", "list", list(call))),
                Route.get(
                        "/assignments/{assignment}/parts/marks",
                        STAFF,
                        call -> call.part("course/table", "list", list(call))),
                Route.get(
                        "/assignments/{assignment}/parts/proposal",
                        HOST,
                        call -> call.part(
                                "course/proposal",
                                "now",
                                course.recentMarks(call.assignment()),
                                "proposed",
                                course.proposed(call.assignment()))),
                Route.get(
                        "/assignments/{assignment}/parts/log",
                        HOST,
                        call -> call.part(
                                "course/log",
                                "work",
                                call.assignment(),
                                "log",
                                new RunAssignment(course, call.assignment()).log(),
                                "mask",
                                NameMask.NONE)),
                Route.get("/assignments/{assignment}/overview", STAFF, call -> {
                    Marks marks = course.marks(call.assignment());
                    call.page(
                            "course/overview",
                            "marks",
                            marks,
                            "staff",
                            call.course.marker(),
                            "alike",
                            exporter(call).resemblances(marks));
                }),
                Route.get(
                        "/api/assignments/{assignment}/export/{file}",
                        STAFF,
                        call -> call.download(
                                call.http.pathParam("file"),
                                exporter(call).file(call.assignment(), call.http.pathParam("file")))),
                Route.get("/course/term", HOST, call -> call.page("course/term", "term", Term.of(course))),
                Route.get(
                        "/api/course/term.csv",
                        HOST,
                        call -> call.download("term.csv", exporter(call).termCsv())));
    }

    private MarkList list(RequestContext call) {
        return new MarkList(
                course.recentMarks(call.assignment()),
                call.course.marker(),
                course.assistants(),
                MarkList.Filter.named(call.query("show")),
                call.query("find"),
                call.query("sort"),
                call.now);
    }

    private ExportMarks exporter(RequestContext call) {
        return new ExportMarks(course, call.course.marker(), site.catalog());
    }
}
