package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.web.RequestBody.orEmpty;
import static judge.web.RequestBody.required;
import static judge.web.Route.Access.HOST;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.classroom.ClassList;
import judge.classroom.lms.Table;
import judge.store.Account;
import judge.store.NewPassword;
import judge.usecase.course.Course;
import judge.usecase.course.Enrol;
import org.jspecify.annotations.Nullable;

/** Students, assistants, and their logins. */
final class RosterRoutes {
    private final Site site;
    private final Enrol enrol;
    private final Uploads uploads;

    record Listed(
            @Nullable String id,
            @Nullable String name,
            @Nullable String section) {}

    /** Either of the two. {@code list} is text as it was pasted. */
    record Added(
            @Nullable List<@Nullable Listed> students,
            @Nullable String list) {}

    record Helper(
            @Nullable String name,
            @Nullable String section,
            @Nullable String share) {}

    RosterRoutes(Site site, Course course, Uploads uploads) {
        this.site = site;
        this.enrol = new Enrol(course);
        this.uploads = uploads;
    }

    List<Route> routes() {
        return Stream.concat(ofStudents().stream(), ofAssistants().stream()).toList();
    }

    private List<Route> ofStudents() {
        String api = "/api/assignments/{assignment}/";
        return List.of(
                Route.get(
                        "/assignments/{assignment}/students",
                        HOST,
                        call -> call.page(
                                "course/roster",
                                "work",
                                call.assignment(),
                                "students",
                                enrol.students(call.assignment()),
                                "addresses",
                                call.addresses(),
                                "reachable",
                                !site.exposure().isPrivate())),
                Route.get(
                        "/assignments/{assignment}/logins",
                        HOST,
                        call -> call.page(
                                "course/logins",
                                "work",
                                call.assignment(),
                                "logins",
                                enrol.logins(call.assignment().id()),
                                "address",
                                call.addresses().get(0),
                                "reachable",
                                !site.exposure().isPrivate())),
                Route.get(api + "logins.csv", HOST, this::logins),
                Route.post(api + "students", HOST, this::add),
                Route.upload(
                        api + "roster",
                        HOST,
                        call -> call.json(enrol.add(
                                call.assignment(),
                                Table.of(uploads.small(call), Uploads.name(call, "The list")),
                                call.asks() ? Enrol.Ask.ABOUT_ANY : Enrol.Ask.NEVER))),
                Route.post(
                        api + "students/{enrolment}/password",
                        HOST,
                        call -> newPassword(
                                call,
                                enrol.student(call.assignment(), call.id("enrolment"))
                                        .account())),
                Route.post(api + "students/{enrolment}/remove", HOST, call -> {
                    enrol.remove(call.assignment(), call.id("enrolment"));
                    call.json(Map.of());
                }));
    }

    private List<Route> ofAssistants() {
        return List.of(
                Route.get(
                        "/course/assistants",
                        HOST,
                        call -> call.page(
                                "course/assistants",
                                "assistants",
                                enrol.assistants(),
                                "sections",
                                enrol.sections(),
                                "address",
                                call.addresses().get(0))),
                Route.post("/api/course/assistants", HOST, call -> {
                    Helper given = call.body.as(Helper.class);
                    call.json(enrol.addAssistant(
                                    required(given.name(), "name"), orEmpty(given.section()), orEmpty(given.share()))
                            .login());
                }),
                Route.post("/api/course/assistants/{assistant}", HOST, call -> {
                    Helper given = call.body.as(Helper.class);
                    call.requireSeen(
                            Versions.of(enrol.assistant(call.id("assistant")).staff()));
                    enrol.assign(call.id("assistant"), orEmpty(given.section()), orEmpty(given.share()));
                    call.json(Map.of());
                }),
                Route.post(
                        "/api/course/assistants/{assistant}/password",
                        HOST,
                        call -> newPassword(
                                call,
                                enrol.assistant(call.id("assistant")).staff().account())),
                Route.post("/api/course/assistants/{assistant}/remove", HOST, call -> {
                    enrol.dismiss(call.id("assistant"));
                    call.json(Map.of());
                }));
    }

    static List<ClassList.Student> students(List<@Nullable Listed> listed) {
        List<ClassList.Student> students = new ArrayList<>();
        for (Listed one : listed) {
            Listed student = required(one, "id");
            students.add(ClassList.Student.of(
                    required(student.id(), "id"), orEmpty(student.name()), orEmpty(student.section())));
        }
        return students;
    }

    private void logins(RequestContext call) {
        Stream<List<String>> rows = enrol.logins(call.assignment().id()).stream()
                .map(one -> Stream.of(one.id(), one.name(), one.login(), orEmpty(one.password()))
                        .map(Table::inert)
                        .toList());
        call.download(
                "logins.csv",
                Table.csv(Stream.concat(Stream.of(List.of("id", "name", "login", "password")), rows)
                                .toList())
                        .getBytes(UTF_8));
    }

    private void add(RequestContext call) {
        Added added = call.body.as(Added.class);
        // Whoever typed the names knows that they join.
        Enrol.Ask ask = call.asks() ? Enrol.Ask.ABOUT_MOVES : Enrol.Ask.NEVER;
        call.json(
                added.list() == null
                        ? enrol.add(call.assignment(), students(required(added.students(), "students")), ask)
                        : enrol.add(call.assignment(), Table.of(added.list().getBytes(UTF_8), "The list"), ask));
    }

    private void newPassword(RequestContext call, Account account) {
        call.json(NewPassword.of(account, enrol.newPassword(account)));
    }
}
