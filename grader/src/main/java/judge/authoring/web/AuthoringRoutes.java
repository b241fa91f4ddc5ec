package judge.authoring.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.platform.web.RequestBody.orEmpty;
import static judge.platform.web.RequestBody.required;
import static judge.platform.web.Route.Access.OWNER;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import judge.authoring.ProblemDraft;
import judge.authoring.WriteProblem;
import judge.engine.language.SourceFiles;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.Markdown;
import judge.platform.web.RequestBody;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.SentSource;
import judge.platform.web.Site;
import judge.platform.web.Uploads;
import judge.platform.web.WebFeature;
import org.jspecify.annotations.Nullable;

/** Writing a problem in the browser. */
public final class AuthoringRoutes implements WebFeature {
    private static final int LARGEST_BODY = 16 << 20;

    private final WriteProblem writer;
    private final Uploads uploads;

    /** A preview is sent the pictures' names alone, and the page fills them in. */
    record Previewed(@Nullable String statement, @Nullable List<@Nullable String> pictures) {}

    record Rendered(String html) {}

    record Typed(@Nullable String input, @Nullable String expected) {}

    /** Beside some keys of {@code problem.json}. */
    record Sent(
            @Nullable String slug,
            boolean replace,
            @Nullable String version,
            @Nullable String statement,
            @Nullable String language,
            @Nullable String reference,
            @Nullable List<@Nullable Typed> examples,
            @Nullable Map<String, @Nullable String> pictures) {}

    public AuthoringRoutes(Site site, Uploads uploads) {
        this.writer = new WriteProblem(site.judge(), site.catalog());
        this.uploads = uploads;
    }

    @Override
    public void addTo(Routes routes) {
        routes.page(
                "/write",
                OWNER,
                (call, out) -> JteWriteGenerated.render(out, null, call.frame(), call.query("problem")));
        routes.getJson(
                "/api/authoring/problems/{problem}",
                OWNER,
                call -> writer.open(call.problem(call.http.pathParam("problem")).slug()));
        routes.postJson("/api/authoring/outline", OWNER, call -> writer.outline(call.body.text("signature")));
        routes.post("/api/authoring/preview", OWNER, this::preview);
        routes.upload("/api/authoring/check", OWNER, call -> call.json(writer.run(draft(call), false)));
        routes.upload("/api/authoring/save", OWNER, call -> call.json(writer.run(draft(call), true)));
    }

    private void preview(RequestContext call) {
        Previewed given = call.body.as(Previewed.class);
        Map<String, String> pictures = new HashMap<>();
        Objects.requireNonNullElse(given.pictures(), List.<@Nullable String>of())
                .forEach(name -> pictures.put(required(name, "pictures"), "data:,"));
        call.json(new Rendered(Markdown.html(required(given.statement(), "statement"), pictures)));
    }

    private ProblemDraft draft(RequestContext call) {
        RequestBody body = new RequestBody(uploads.receive(
                call,
                LARGEST_BODY,
                "A problem may be " + Notation.size(LARGEST_BODY) + " at most. Use smaller pictures.",
                Uploads::bytes));
        Sent sent = body.as(Sent.class);
        Source typed = SentSource.code(sent.language(), required(sent.reference(), "reference"));
        List<ProblemDraft.Example> examples = new ArrayList<>();
        for (Typed one : Objects.requireNonNullElse(sent.examples(), List.<@Nullable Typed>of())) {
            Typed example = required(one, "input");
            examples.add(new ProblemDraft.Example(required(example.input(), "input"), orEmpty(example.expected())));
        }
        Map<String, byte[]> pictures = new HashMap<>();
        try {
            Objects.requireNonNullElse(sent.pictures(), Map.<String, @Nullable String>of())
                    .forEach((name, content) ->
                            pictures.put(name, Base64.getDecoder().decode(required(content, "pictures"))));
        } catch (IllegalArgumentException e) {
            throw new Refusal("Each of 'pictures' must be in Base64.", e);
        }
        return new ProblemDraft(
                orEmpty(sent.slug()),
                sent.replace(),
                orEmpty(sent.version()),
                body.asFile("slug", "replace", "version", "statement", "language", "reference", "examples", "pictures"),
                required(sent.statement(), "statement"),
                SourceFiles.decode("The reference", typed.text().getBytes(UTF_8), typed.language()),
                examples,
                pictures);
    }
}
