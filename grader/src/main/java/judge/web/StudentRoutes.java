package judge.web;

import static judge.web.Route.Access.ENROLLED;
import static judge.web.Route.Access.HOST;
import static judge.web.Route.Access.MEMBER;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import judge.problem.Problem;
import judge.usecase.course.AskRegrade;
import judge.usecase.course.Course;
import judge.usecase.course.Coursework;
import judge.usecase.course.Enrol;
import judge.usecase.course.OwnWork;
import judge.usecase.course.Sender;
import judge.usecase.course.Staff;
import judge.usecase.course.StoredFile;

/** Assignments as their students see them. The staff see the same pages, with hand-ins that count for nothing. */
final class StudentRoutes {
    private final Site site;
    private final Course course;

    StudentRoutes(Site site, Course course) {
        this.site = site;
        this.course = course;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/assignments", MEMBER, this::list),
                Route.get("/assignments/{assignment}", ENROLLED, call -> page(call, own(call), false)),
                Route.get(
                        "/assignments/{assignment}/as/{enrolment}",
                        HOST,
                        call -> page(
                                call,
                                new OwnWork(
                                        course,
                                        call.assignment(),
                                        Sender.of(new Enrol(course).student(call.assignment(), call.id("enrolment"))),
                                        call.now,
                                        Set.of()),
                                true)),
                Route.get(
                        "/assignments/{assignment}/problems/{problem}",
                        ENROLLED,
                        call -> call.page("workspace", "work", workspace(call), "assignment", call.assignment())),
                Route.get(
                        "/assignments/{assignment}/parts/tasks",
                        ENROLLED,
                        call -> call.part("course/tasks", "view", own(call).view())),
                Route.get(
                        "/assignments/{assignment}/parts/receipts",
                        ENROLLED,
                        call -> call.part("course/receipts", "view", own(call).view(), "problem", "", "links", true)),
                Route.get(
                        "/assignments/{assignment}/parts/receipts/{problem}",
                        ENROLLED,
                        call -> call.part(
                                "course/receipts",
                                "view",
                                own(call).view(),
                                "problem",
                                workspace(call).label(),
                                "links",
                                true)),
                Route.get(
                        "/assignments/{assignment}/parts/standing/{problem}",
                        ENROLLED,
                        call -> call.part(
                                "course/standing",
                                "view",
                                own(call).view(),
                                "problem",
                                workspace(call).label())),
                Route.get("/api/assignments", MEMBER, call -> call.json(views(call))),
                Route.get(
                        "/api/assignments/{assignment}",
                        ENROLLED,
                        call -> call.json(own(call).view())),
                Route.get(
                        "/api/assignments/{assignment}/problems/{problem}",
                        ENROLLED,
                        call -> call.json(workspace(call).statement())),
                Route.get("/api/assignments/{assignment}/hand-ins/{handIn}/{place}", ENROLLED, this::file),
                Route.post("/api/assignments/{assignment}/regrades", ENROLLED, call -> {
                    new AskRegrade(course)
                            .ask(call.assignment(), call.course.sender(call.assignment()), call.body.text());
                    call.json(Map.of());
                }));
    }

    private void file(RequestContext call) {
        Coursework work = call.assignment();
        // It may hold code for any of the problems.
        call.access.shutIn(work).forEach(slug -> call.access.requireOpenIn(work, slug));
        StoredFile file = own(call).file(call.id("handIn"), call.id("place"));
        call.download(file.name(), file.content());
    }

    private OwnWork own(RequestContext call) {
        return own(course, call, call.assignment());
    }

    static OwnWork own(Course course, RequestContext call, Coursework work) {
        return new OwnWork(course, work, call.course.sender(work), call.now, call.access.shutIn(work));
    }

    private List<OwnWork.View> views(RequestContext call) {
        return call.course.assignments().stream()
                .map(work -> own(course, call, work).view())
                .toList();
    }

    private void list(RequestContext call) {
        Optional<Staff> staff = call.course.staff();
        Map<Long, String> progress = new HashMap<>();
        staff.ifPresent(marker -> call.course
                .assignments()
                .forEach(
                        work -> progress.put(work.id(), course.recentMarks(work).progress(marker))));
        call.page("course/list", "views", views(call), "staff", staff, "progress", progress);
    }

    private void page(RequestContext call, OwnWork own, boolean watching) {
        call.page(
                "course/own",
                "work",
                own.work(),
                "view",
                own.view(),
                "staff",
                call.course.staff(),
                "watched",
                watching ? own.sender().name() : "");
    }

    private Workspace workspace(RequestContext call) {
        Problem problem = call.assignment().problem(call.http.pathParam("problem"));
        call.access.requireOpenIn(call.assignment(), problem.slug());
        return new Workspace(site.judge(), problem, null, problem.slug());
    }
}
