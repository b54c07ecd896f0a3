package dev.yomi.bundler;

import dev.yomi.bundler.Token.Kind;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** Prints edited tokens as ASCII, and closes the gaps that dropped ones leave. */
final class Printer {
  // Pairs of characters that would lex differently with nothing between them.
  private static final Set<String> FUSING = Set.of("++", "--", ">=", "//", "/*", "\"\"");

  private final boolean compact;
  private final StringBuilder out = new StringBuilder();
  private String space = "";
  private boolean afterDrop;
  private boolean separated;

  private Printer(boolean compact) {
    this.compact = compact;
  }

  /** Compact output has no comments, and spaces only where Java needs them. */
  static String print(List<Token> tokens, boolean compact) {
    var printer = new Printer(compact);
    tokens.forEach(printer::take);
    return ascii(printer.out.append('\n'));
  }

  /** A string literal with this value. */
  static String quote(String value) {
    String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + escaped.replace("\n", "\\n").replace("\r", "\\r") + '"';
  }

  private void take(Token token) {
    if (token.text().isEmpty() || (compact && token.kind() == Kind.COMMENT)) {
      afterDrop = true;
      separated = true;
    } else if (token.kind() == Kind.SPACE) {
      separated = true;
      space = afterDrop ? merge(space, token.text()) : token.text();
    } else {
      boolean shorten = compact && token.kind() == Kind.TEXT_BLOCK;
      String text = shorten ? withoutIndentation(token.text()) : token.text();
      if (separated && out.length() > 0) {
        out.append(gap(out.charAt(out.length() - 1), text.charAt(0)));
      }
      out.append(text);
      space = "";
      afterDrop = false;
      separated = false;
    }
  }

  /** One gap for the two around a dropped token: the most lines, and the later indentation. */
  private static String merge(String before, String after) {
    if (!after.contains("\n")) {
      return before;
    }
    return "\n".repeat(Math.max(lineFeeds(before), lineFeeds(after))) + indentation(after);
  }

  private String gap(char before, char after) {
    boolean needed =
        (Lexer.isWordPart(before) && Lexer.isWordPart(after))
            || FUSING.contains("" + before + after);
    int lines = Math.min(2, lineFeeds(space));
    if (compact) {
      // A statement to a line, so that a stack trace from the judge still points somewhere.
      boolean endsStatement = (before == ';' || before == '}') && after != '}';
      return lines > 0 && endsStatement ? "\n" : needed ? " " : "";
    }
    if (lines == 0) {
      return needed && space.isEmpty() ? " " : space;
    }
    boolean atBrace = afterDrop && (before == '{' || after == '}');
    return "\n".repeat(atBrace ? 1 : lines) + indentation(space);
  }

  private static int lineFeeds(String space) {
    return (int) space.chars().filter(c -> c == '\n').count();
  }

  private static String indentation(String space) {
    return space.substring(space.lastIndexOf('\n') + 1);
  }

  /** A text block as a plain literal. A cast may have been put around it. */
  private static String withoutIndentation(String block) {
    int open = block.indexOf("\"\"\"");
    int close = block.lastIndexOf("\"\"\"");
    String value = block.substring(block.indexOf('\n') + 1, close).stripIndent().translateEscapes();
    return block.substring(0, open) + quote(value) + block.substring(close + 3);
  }

  private static String ascii(CharSequence text) {
    var ascii = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((c >= ' ' && c <= '~') || c == '\n' || c == '\t') {
        ascii.append(c);
      } else {
        ascii.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return ascii.toString();
  }
}
