const TABLE_ROOTS = /\/src\/(features\/match\/MatchPage\.tsx|table\/kit\/|cards\/)/;

/**
 * Puts all that every game's table needs, and the home page does not, in one chunk.
 * Rollup would make twenty, which take four round trips over HTTP/1.1 and delay the deal's own requests.
 */
export function tableChunk() {
  let table;
  return (id, { getModuleIds, getModuleInfo }) => {
    const withImports = (isRoot) => {
      const found = new Set([...getModuleIds()].filter(isRoot));
      for (const each of found) for (const imported of getModuleInfo(each).importedIds) found.add(imported);
      return found;
    };
    if (!table) {
      table = withImports((each) => TABLE_ROOTS.test(each));
      for (const each of withImports((each) => getModuleInfo(each).isEntry)) table.delete(each);
    }
    return table.has(id) ? "table" : undefined;
  };
}
