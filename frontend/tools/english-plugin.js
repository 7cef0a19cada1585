import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/**
 * A Babel plugin that compiles the English which Lingui's macros leave in the source.
 * The browser then needs no parser of messages, and a malformed one fails the build.
 */
export const compileEnglish = ({ types }) => ({
  visitor: {
    ObjectExpression({ node }) {
      // The macros mark each message's descriptor with this comment.
      if (!node.leadingComments?.some(({ value }) => value === "i18n")) return;
      const message = node.properties.find(({ key }) => key.name === "message");
      if (types.isStringLiteral(message.value))
        message.value = types.valueToNode(compileMessageOrThrow(message.value.value));
    },
  },
});
