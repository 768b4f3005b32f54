import { startPage } from '../ui/start-page.tsx';
import { Popup } from './popup.tsx';
import './popup.css';

startPage(<Popup />);
performance.mark('rendered');
