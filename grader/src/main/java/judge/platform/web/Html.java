package judge.platform.web;

import gg.jte.html.HtmlContent;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;

/**
 * Renders templates, which escape all that they are given. The build makes {@code jte/contest/web/Host.jte} the class
 * {@code judge.contest.web.JteHostGenerated}, whose {@code render} takes the output, no interceptor, and the parameters.
 */
public final class Html {
    private Html() {}

    public static String of(HtmlContent template) {
        StringOutput text = new StringOutput();
        template.writeTo(new OwaspHtmlTemplateOutput(text));
        return text.toString();
    }
}
