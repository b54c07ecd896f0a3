package dev.yomi.bundler;

/** Why no bundle was written. The message is for the user, and names the file and line. */
public final class BundleException extends Exception {
  private static final long serialVersionUID = 1;

  private final boolean badRequest;

  private BundleException(String message, boolean badRequest) {
    super(message);
    this.badRequest = badRequest;
  }

  /**
   * A folder, class or output file is wrong or unreadable.
   *
   * @hidden
   */
  public static BundleException badRequest(String message) {
    return new BundleException(message, true);
  }

  /**
   * The program was read, and would not work on the judge.
   *
   * @hidden
   */
  public static BundleException refusal(String message) {
    return new BundleException(message, false);
  }

  /**
   * True when a folder, class or output file is wrong or unreadable; false when the program was
   * read and would not work on the judge.
   */
  public boolean isBadRequest() {
    return badRequest;
  }
}
