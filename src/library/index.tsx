import { startPage } from '../ui/start-page.tsx';
import { App } from './shell/app.tsx';
import { acceptDrops } from './transfer/file-drop.ts';
import './shell/shell.css';

acceptDrops();
startPage(<App />);
