package judge.web;

import static java.util.stream.Collectors.joining;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Arrays;
import java.util.Map;
import judge.language.Resources;
import judge.problem.Markdown;

/** Renders the templates in {@code jte/web}, which escape all that they are given, and offers them a few helpers. */
public final class Templates {
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Templates() {}

    static String render(String template, Map<String, Object> parameters) {
        StringOutput output = new StringOutput();
        ENGINE.render("web/" + template + ".jte", parameters, output);
        return output.toString();
    }

    /** Without pictures. */
    public static String markdown(String text) {
        return Markdown.html(text, Map.of());
    }

    public static String stylesheets(String... names) {
        return Arrays.stream(names)
                .map(name -> Resources.text(Assets.class, "assets/" + name))
                .collect(joining("\n"));
    }
}
