package judge.engine.problem;

import static java.util.Objects.requireNonNull;

import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.commonmark.renderer.text.TextContentRenderer;

/** A problem's texts. HTML in them stays text, and nothing is fetched, since a problem may have been imported from anywhere. */
public final class Markdown {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(TABLES)
            .customInlineContentParserFactory(new Formula.Reader())
            .build();

    private Markdown() {}

    public static Node parse(String text) {
        return PARSER.parse(text);
    }

    /** With the problem's pictures inside it, so that they are as secret as the text is. */
    public static String html(Problem problem, String text) {
        Map<String, String> pictures = new HashMap<>();
        if (text.contains("![")) {
            Pictures.read(problem.folder())
                    .forEach((name, bytes) -> pictures.put(
                            name,
                            "data:" + Pictures.mediaType(name).orElseThrow() + ";base64,"
                                    + Base64.getEncoder().encodeToString(bytes)));
        }
        return html(text, pictures);
    }

    /** {@code pictures} has each one's address by its name. */
    public static String html(String text, Map<String, String> pictures) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .sanitizeUrls(true)
                .nodeRendererFactory(context -> new Extras(context.getWriter(), pictures))
                .build()
                .render(parse(text));
    }

    private record Extras(HtmlWriter out, Map<String, String> pictures) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Formula.class, Image.class);
        }

        @Override
        public void render(Node node) {
            if (node instanceof Formula formula) {
                inSpan(formula.isApart() ? "formula apart" : "formula", formula.tex());
            } else if (node instanceof Image image) {
                picture(image);
            }
        }

        /** LaTeX names a picture without its extension. */
        private void picture(Image image) {
            StringBuilder words = new StringBuilder();
            for (Node child = image.getFirstChild(); child != null; child = child.getNext()) {
                words.append(
                        child instanceof Formula formula
                                ? formula.plain()
                                : TextContentRenderer.builder().build().render(child));
            }
            String wanted =
                    image.getDestination().substring(image.getDestination().lastIndexOf('/') + 1);
            Optional<String> name = pictures.keySet().stream()
                    .filter(one -> one.equals(wanted) || one.startsWith(wanted + "."))
                    .sorted()
                    .findFirst();
            if (name.isPresent()) {
                String picture = requireNonNull(pictures.get(name.get()));
                Map<String, String> attributes =
                        Map.of("class", "picture", "alt", words.toString(), "data-name", name.get(), "src", picture);
                out.tag("img", new TreeMap<>(attributes), true);
            } else {
                inSpan(
                        "muted",
                        "[" + (words.isEmpty() ? "A picture" : words) + ": " + image.getDestination()
                                + " is not among the problem's pictures]");
            }
        }

        private void inSpan(String kind, String text) {
            out.tag("span", Map.of("class", kind));
            out.text(text);
            out.tag("/span");
        }
    }
}
