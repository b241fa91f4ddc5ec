package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.web.Route.Access.HOST;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import judge.classroom.ClassList;
import judge.practice.Headway;
import judge.problem.Catalog;
import judge.problem.Json;
import judge.problem.Summary;
import judge.problem.TextFiles;
import judge.usecase.ProblemFilter;
import judge.usecase.ProblemList;
import judge.usecase.course.Course;
import judge.usecase.course.Coursework;
import judge.usecase.course.Enrol;
import judge.usecase.course.RunAssignment;
import judge.usecase.course.SetAssignment;
import judge.usecase.course.TakeDownload;
import org.jspecify.annotations.Nullable;

/** What the teacher alone does to an assignment: set it, give it an LMS's work, mark it again, and release it. */
final class SettingRoutes {
    private static final String API = "/api/assignments/{assignment}/";

    private final Site site;
    private final Course course;
    private final Uploads uploads;

    /** {@code studentsOf} names an assignment whose students this one has too. */
    record Takers(
            @Nullable List<RosterRoutes.@Nullable Listed> students,
            @Nullable String studentsOf) {}

    record Changed(boolean proposed, String notice, List<String> warnings, String version) {}

    record Created(@JsonUnwrapped SetAssignment.Created created, String version) {}

    record Warnings(List<String> warnings) {}

    record FileText(String text) {}

    record Reason(@Nullable String why) {}

    /** {@code next} is the page to open. */
    record Removed(String next) {}

    record SettingAside(boolean aside) {}

    record GradebookOptions(
            @Nullable String column,

            @JsonDeserialize(using = RequestBody.Points.class) @Nullable
            String points,

            boolean replace) {}

    SettingRoutes(Site site, Course course, Uploads uploads) {
        this.site = site;
        this.course = course;
        this.uploads = uploads;
    }

    List<Route> routes() {
        return Stream.concat(settings().stream(), downloads().stream()).toList();
    }

    private List<Route> settings() {
        return List.of(
                Route.get("/course/new", HOST, call -> form(call, Optional.empty())),
                Route.get(
                        "/assignments/{assignment}/settings", HOST, call -> form(call, Optional.of(call.assignment()))),
                Route.post("/api/assignments", HOST, this::create),
                Route.upload(
                        "/api/course/assignment-file",
                        HOST,
                        call -> call.json(new FileText(setter(call)
                                .tidied(Json.parse(
                                        TextFiles.decode(uploads.small(call)),
                                        call.query("name").isEmpty() ? "" : Uploads.name(call, "")))))),
                Route.get(
                        API + "settings",
                        HOST,
                        call -> call.download(
                                "assignment.json",
                                call.assignment().edition().file().getBytes(UTF_8))),
                Route.post(API + "settings", HOST, call -> {
                    call.requireSeen(Versions.of(call.assignment()));
                    changed(call, setter(call).change(call.assignment(), call.body.asFile(), call.asks()), "Saved.");
                }),
                Route.post(
                        "/api/course/assignment-warnings",
                        HOST,
                        call -> call.json(new Warnings(setter(call)
                                .weaknesses(
                                        call.body.asFile(),
                                        call.query("for").isEmpty()
                                                ? List.of()
                                                : call.course
                                                        .assignment(call.query("for"))
                                                        .edition()
                                                        .versions())))),
                Route.post(
                        API + "mark-again",
                        HOST,
                        call -> changed(
                                call,
                                new SetAssignment.Changed(setter(call).markAgain(call.assignment()), List.of()),
                                "The problems are taken as they are now, and that changes no mark. Any judge error is being tried again.")),
                action(
                        "mark-again/apply",
                        (call, run) -> run.applyProposed(Objects.requireNonNullElse(
                                call.body.as(Reason.class).why(), ""))),
                action("mark-again/discard", (call, run) -> run.discardProposed()),
                action(
                        "names",
                        (call, run) -> run.hideNames(
                                call.body.as(HostRoutes.Hiding.class).hidden())),
                Route.post(API + "remove", HOST, call -> {
                    new RunAssignment(course, call.assignment()).remove();
                    call.json(new Removed("/assignments"));
                }),
                action("close", (call, run) -> run.close()),
                action("reopen", (call, run) -> run.reopen()),
                action("release", (call, run) -> run.release()),
                action("withdraw", (call, run) -> run.withdraw()));
    }

    private List<Route> downloads() {
        return List.of(
                Route.upload(API + "zip", HOST, this::zip),
                Route.post(API + "zip/{upload}", HOST, call -> {
                    taker(call)
                            .setAside(
                                    call.http.pathParam("upload"),
                                    call.body.as(SettingAside.class).aside());
                    call.json(Map.of());
                }),
                Route.upload(
                        API + "gradebook",
                        HOST,
                        call -> call.json(taker(call)
                                .gradebook(
                                        Uploads.name(call, "gradebook.csv"),
                                        uploads.small(call),
                                        call.asks() ? Enrol.Ask.ABOUT_ANY : Enrol.Ask.NEVER,
                                        call.query("students").equals("keep")))),
                Route.upload(API + "gradebook/groups", HOST, call -> {
                    taker(call).groups(uploads.small(call));
                    call.json(new Notice("The groups are in."));
                }),
                Route.post(API + "gradebook/options", HOST, call -> {
                    call.requireSeen(Versions.of(call.assignment().setup().gradebook()));
                    GradebookOptions options = call.body.as(GradebookOptions.class);
                    taker(call)
                            .options(
                                    Objects.requireNonNullElse(options.column(), ""),
                                    Objects.requireNonNullElse(options.points(), ""),
                                    options.replace());
                    call.json(Map.of());
                }));
    }

    private SetAssignment setter(RequestContext call) {
        return new SetAssignment(
                course, name -> call.visible.problem(name, " GET /api/problems lists them."), site.catalog());
    }

    private TakeDownload taker(RequestContext call) {
        return new TakeDownload(course, call.assignment());
    }

    private Route action(String path, BiConsumer<RequestContext, RunAssignment> action) {
        return Route.post(API + path, HOST, call -> {
            action.accept(call, new RunAssignment(course, call.assignment()));
            call.json(Map.of());
        });
    }

    private void form(RequestContext call, Optional<Coursework> work) {
        Catalog catalog = call.visible.catalog();
        call.page(
                "course/settings",
                "work",
                work,
                "problems",
                ProblemList.of(
                        Stream.concat(
                                        catalog.summaries().stream(),
                                        work.stream()
                                                .flatMap(set -> set.homework().problems().stream())
                                                .filter(problem -> !catalog.has(problem.slug()))
                                                .map(Summary::of))
                                .toList(),
                        ProblemFilter.NONE,
                        new Headway()),
                "earlier",
                call.course.assignments(),
                "students",
                work.map(new Enrol(course)::listOf).orElse(List.of()));
    }

    private void create(RequestContext call) {
        Takers takers = call.body.as(Takers.class);
        List<ClassList.Student> students =
                new ArrayList<>(RosterRoutes.students(Objects.requireNonNullElse(takers.students(), List.of())));
        if (takers.studentsOf() != null) {
            students.addAll(new Enrol(course).listOf(call.course.assignment(takers.studentsOf())));
        }
        SetAssignment.Created created = setter(call).create(call.body.asFile("students", "studentsOf"), students);
        call.json(new Created(created, versionOf(created.id())));
    }

    private String versionOf(long assignment) {
        return course.find(assignment).map(Versions::of).orElse("");
    }

    private void changed(RequestContext call, SetAssignment.Changed change, String otherwise) {
        call.json(new Changed(
                change.proposed(),
                change.proposed()
                        ? "The work is being marked again. Nothing changes until you apply the result, under Marks."
                        : otherwise,
                change.warnings(),
                versionOf(call.id("assignment"))));
    }

    private void zip(RequestContext call) {
        TakeDownload taker = taker(call);
        String name = Uploads.name(call, "submissions.zip");
        call.json(uploads.receive(
                call,
                TakeDownload.LARGEST_ZIP,
                name + " is over 1 GB. Download the class in parts, and upload each.",
                file -> taker.zip(file, name, call.query("layout"))));
    }
}
