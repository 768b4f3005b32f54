import { useMemo } from 'preact/hooks';
import { type DetailedList, lineText } from '../../list/model.ts';
import { lineIn, type RouteOf } from '../../ui/routes.ts';
import { hitLine } from '../lists/hit-line.ts';

/** The line that the address opens the list at. If an edit moves it the mark follows, and never passes to another. */
export function useMarkedLine(list: DetailedList, route: RouteOf<'list'>): number | undefined {
  const opened = useMemo(() => {
    const at = lineIn(route.line) ?? hitLine(list, route.find ?? '') ?? -1;
    const line = list.lines[at];
    return line && { at, text: lineText(line), length: list.lines.length };
  }, [route.line, route.find]);
  return useMemo(() => {
    if (!opened || opened.length === list.lines.length) return opened?.at;
    const moved = list.lines.findIndex((line) => lineText(line) === opened.text);
    return moved < 0 ? undefined : moved;
  }, [opened, list.lines]);
}
