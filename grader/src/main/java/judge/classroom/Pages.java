package judge.classroom;

/** Renders the pages that are written to files. Their templates are in {@code src/main/jte}. */
final class Pages {
    private Pages() {}

    static String render(String template, Object subject) {
        gg.jte.output.StringOutput html = new gg.jte.output.StringOutput();
        gg.jte.TemplateEngine.createPrecompiled(gg.jte.ContentType.Html).render(template, subject, html);
        return html.toString();
    }
}
